from lightsout import read


def blank(rows, columns, **fields):
    return read({"board": ["0" * columns] * rows, **fields})
