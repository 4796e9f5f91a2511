"""The screens of the Journey, and of practising one skill."""
