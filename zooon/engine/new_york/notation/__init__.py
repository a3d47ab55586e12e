"""New York Zoo as text.

parsing    a typed move, such as `take fox house`
position   a game state, as check files and saves write it
"""
