def start(store, page):
    pass
