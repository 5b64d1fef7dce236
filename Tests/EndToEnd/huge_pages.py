"""Pages that cost a careless reader minutes or gigabytes."""

import json
import random
import string


def live_blog(paragraphs: int = 4000) -> bytes:
    """About 1.7 MB, with the same text in its JSON-LD and on the page."""
    seeded = random.Random(4)

    def sentence() -> str:
        words = ("".join(seeded.choices(string.ascii_lowercase, k=seeded.randint(2, 9))) for _ in range(30))
        return " ".join(words).capitalize() + "."

    texts = [sentence() for _ in range(paragraphs)]
    data = json.dumps({"@type": "LiveBlogPosting", "headline": "As it happened", "articleBody": "\n".join(texts)})
    posts = "".join(f'<div class="post"><p>{text}</p></div>' for text in texts)
    return f'<html><script type="application/ld+json">{data}</script><body>{posts}</body></html>'.encode()


def unclosed_paragraphs() -> bytes:
    return b"<html>" + b"<section>" * 90 + b"<p>word" * 600_000


def many_attributes() -> bytes:
    return b"<html><div " + b" ".join(b'a%d="1"' % number for number in range(90_000)) + b">Text</div></html>"
