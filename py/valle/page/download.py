def download(notebook, event):
    pass
