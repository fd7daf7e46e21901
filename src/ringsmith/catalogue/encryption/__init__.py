"""What the encryption schemes share."""
