"""Build-time work: macros, the browser bundle and the offline manifest."""
