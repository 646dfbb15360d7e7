"""How a campaign is kept: blobs, checkpoints, the save file and migrations."""
