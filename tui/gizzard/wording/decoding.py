"""Bytes to text, for the files that users bring."""


def encoding_of(data: bytes) -> str | None:
    import chardet

    likely = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
    return chardet.detect(data, include_encodings=likely)["encoding"]
