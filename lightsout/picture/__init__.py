"""Reading a board from a screenshot or a photo. docs/pictures.md describes the stages."""
