def finish_site(site):
    pass
