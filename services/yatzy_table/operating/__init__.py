"""What `yatzy tables` does. It works on the streams themselves, and needs no worker."""
