"""The playbook: a few principles that a person can carry to the table, and the bot that plays by them."""
