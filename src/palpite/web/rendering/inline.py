"""For pages that hold their own scripts and styles: the site's, and an activity's file."""

import hashlib
import re
from base64 import b64encode

from palpite import i18n

_MESSAGE = re.compile(r'\b(?:_|ngettext)\(\s*"([^"]+)"')


def catalogue_for(script: str) -> dict[str, tuple[str, ...]]:
    """The current language's translations of the rules' messages in a script."""
    translations = i18n.catalogue(i18n.current_language())
    used = _MESSAGE.findall(script)
    return {message: translations[message] for message in used if message in translations}


def policy_hash(inline: str) -> str:
    """How a content security policy allows this script or style, and no other."""
    return f"'sha256-{b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
