"""Every sentence, in Vietnamese and English."""
