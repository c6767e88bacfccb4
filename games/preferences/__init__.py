"""What a person has chosen for themselves, and the turn notices that they can ask for."""
