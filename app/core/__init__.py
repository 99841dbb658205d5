"""What every lab is made of. No Qt here."""
