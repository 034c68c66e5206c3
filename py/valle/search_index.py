def write_search_index(site, pages):
    pass
