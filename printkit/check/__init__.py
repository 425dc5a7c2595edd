"""From files to verdicts, for programs and for people."""
