"""The Lab view: experiments that run in the background."""
