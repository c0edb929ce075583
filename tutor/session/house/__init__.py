"""Setting the house rules: the questionnaire, and the sets that are kept by name."""
