"""The state of a campaign, and how it is changed, remembered and saved."""
