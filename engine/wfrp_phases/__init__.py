"""Phase combat and Dodge and Move for Warhammer Fantasy Roleplay 2nd edition."""
