"""The multipliers, and a folder for each scheme. `ringsmith.cores` is its public face."""
