make_bot = None
