"""The mathematics of Pattern Lab: arrays in, arrays out."""
