"""Why one move beats another, read off the rollouts' accounts. All of it is data; ``tutor.text`` has the words."""
