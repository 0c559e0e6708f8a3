"""For pages that hold their own scripts and styles: the site's, and an activity's file."""

import hashlib
from base64 import b64encode

from palpite import i18n


def catalogue_for(script: str) -> dict[str, tuple[str, ...]]:
    """The current language's translations of the messages that a built script quotes."""
    translations = i18n.catalogue(i18n.current_language())
    return {message: forms for message, forms in translations.items() if f'"{message}"' in script}


def policy_hash(inline: str) -> str:
    """How a content security policy allows this script or style, and no other."""
    return f"'sha256-{b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
