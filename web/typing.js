// A canvas gets no dead keys, input methods or keyboard on the screen. So while the program has a text box in use, a
// hidden one takes the focus, and passes all that is typed to the canvas as plain keys.

/** Gives the function that turns it on and off. */
function makeTypingField(canvas) {
    const field = document.createElement("textarea");
    field.id = "typing";
    field.tabIndex = -1;
    for (const aid of ["autocomplete", "autocapitalize", "autocorrect"]) field.setAttribute(aid, "off");
    field.spellcheck = false;
    document.body.append(field);
    let isTyping = false;

    function press(key, code = "") {
        for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key, code }));
    }

    function passOnText() {
        for (const letter of field.value) letter === "\n" ? press("Enter", "Enter") : press(letter);
        field.value = "";
    }

    function passOnKey(event) {
        // Windows sends Ctrl ahead of AltGr, which would make a shortcut of the letter that follows.
        if (event.key === "AltGraph") canvas.dispatchEvent(new KeyboardEvent("keyup", { key: "Control", code: "ControlLeft" }));
        const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
        const isLetter = [...event.key].length === 1 && !isCommand;
        // These come as text.
        if (isLetter || event.isComposing || ["Dead", "Process", "Unidentified"].includes(event.key)) return;
        const isHeldBack = !canvas.dispatchEvent(new KeyboardEvent(event.type, event));
        if (isHeldBack || event.key === "Enter") event.preventDefault();
    }

    field.addEventListener("keydown", passOnKey);
    field.addEventListener("keyup", passOnKey);
    field.addEventListener("input", (event) => event.isComposing || passOnText());
    field.addEventListener("compositionend", passOnText);
    // The program pastes for itself, when it sees the keys.
    field.addEventListener("paste", (event) => event.preventDefault());
    // The program must not hear that the canvas has lost the focus, or its text box would let go.
    addEventListener("blur", (event) => event.relatedTarget === field && event.stopImmediatePropagation(), true);
    // A tablet opens its keyboard only in answer to a tap.
    canvas.addEventListener("click", () => isTyping && field.focus());

    return (isWanted) => {
        if (isWanted === isTyping) return;
        isTyping = isWanted;
        (isTyping ? field : canvas).focus({ preventScroll: true });
    };
}
