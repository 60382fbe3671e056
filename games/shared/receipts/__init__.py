"""A record of each form that has been saved lately, so that none is saved twice."""
