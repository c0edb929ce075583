"""Values as pictures of coloured text, for the full screen and for printing alike."""
