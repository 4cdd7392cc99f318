"""Web Push: who has subscribed, what they are told, and the way to their devices."""
