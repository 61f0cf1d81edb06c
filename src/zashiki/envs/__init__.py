"""Both games behind the standard interfaces of research. They need the extra `research`."""
