"""HTML for pages and tools, rendered alike at build time and in the browser."""
