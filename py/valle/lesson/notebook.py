def notebook(printed):
    return b"{}"
