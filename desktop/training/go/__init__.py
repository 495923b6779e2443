"""Makes resources/weights/go.network, by teaching it to answer as a network of KataGo's does."""
