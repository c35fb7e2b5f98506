"""Reading a fighter from a stat block, as pasted from a blog, a wiki or a PDF."""
