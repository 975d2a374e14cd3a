"""The typed rules, and the reading, checking and layering of their YAML."""
