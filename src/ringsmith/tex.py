"""Text that stays text in LaTeX and BibTeX, with no package and in any font encoding."""

import re
import unicodedata

# The accented letters and the signs that even LaTeX's oldest encoding has.
_PRINTABLE = re.compile(r"[ -~ßøØæÆœŒłŁµ×]|[A-Za-z][\u0300-\u0304\u0306-\u0308\u030a-\u030c\u0327]")


def escaped(text: str) -> str:
    """Any other character is written as its number, as in U+4E58."""
    from pylatexenc.latexencode import unicode_to_latex  # slow to import

    plain = "".join(
        each if _PRINTABLE.fullmatch(unicodedata.normalize("NFD", each)) else f"U+{ord(each):04X}"
        for each in unicodedata.normalize("NFC", text)
    )
    written = unicode_to_latex(
        plain, replacement_latex_protection="braces-all", unknown_char_policy="unihex"
    )
    written = written.replace("|", r"{\textbar}")
    return re.sub(r"([-`'])(?=\1)|([!?])(?=`)", r"\g<0>{}", written)  # or they would be ligatures
