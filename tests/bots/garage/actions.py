def record():
    return {}
