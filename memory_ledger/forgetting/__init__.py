"""Every way of forgetting takes one path: `selector` finds what holds it, `executor` takes that
out of every place, and `receipt` tells of what is now gone."""
