"""What every game's recap is made with: phrases, the document and the chat model's narrator."""
