"""Keys and signatures as people have them: raw bytes, PEM or DER. Not part of the public API."""
