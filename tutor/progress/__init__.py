"""What is kept between sittings: settings, the store, ratings and the schedule of reviews."""
