def start(page):
    pass
