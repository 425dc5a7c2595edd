"""Pictures that several sheets and figures share."""
