"""What people save, paste and share: fight files, stat blocks and links."""
