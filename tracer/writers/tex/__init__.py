"""What documents and slides in LaTeX share: escaping, fonts for any script, and diagrams as TikZ."""
