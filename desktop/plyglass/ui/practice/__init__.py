"""The widgets of Practise your mistakes."""
