"""New York Zoo as text.

parsing    a typed move, such as `take fox house`
position   a whole table, as check files and saves write it
"""
