"""Drawing with rectangles of styled text, independent of any game. Begin with sprite.

sprite             spans, rows and sprites, and the ways to put them together
wrapping, fitting  where lines break, and which items to shrink in a row that is too full
look, symbols      what this terminal can show, and substitutes for symbols that it cannot
pictures           pixel pictures, in half blocks
grid, output       rich's tables and pages, as a sprite or printed to a stream
"""
