def mark_terms(html, lesson, course, root):
    return html
