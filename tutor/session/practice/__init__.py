"""Practice against bots: starting or resuming it, and playing hand after hand."""
