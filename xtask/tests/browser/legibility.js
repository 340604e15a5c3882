// Lists the text on the screen that is small, cut, spilt or covered, and what is below the fold.
// `mayScroll` allows that, where the screen says that there is more.
mayScroll => {
    const LEAST_PX = 11.95;
    // The share of a line's box, at the top and at the bottom, that holds no ink.
    const LEADING = 0.22;
    // What is meant to hide the screen under it, the topmost first.
    const COVERS = ['#trouble', '[data-overlay].notice', '.deck ~ .recap', '.veil.pack', '[data-stage].ending'];
    // Crawl's tray of hearts is laid over its floor, and over nothing else.
    const [TRAY, FLOOR] = ['[data-stage=crawl] .tray', '.roving'];

    const isShown = element => element.checkVisibility({ visibilityProperty: true });
    const cover = COVERS.map(selector => [...document.querySelectorAll(selector)].pop()).find(it => it && isShown(it));
    const roots = cover ? [cover] : [...document.querySelectorAll('[data-stage]:not([hidden], [inert])')];
    const styles = new Map();
    const style = element => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
    const lineage = element => (element.matches('main') ? [] : [element, ...lineage(element.parentElement)]);
    const isSeen = element => isShown(element) && lineage(element).every(it => style(it).opacity > 0);
    const hasFill = it => it.backgroundImage != 'none' || !/^rgba\(.*, 0\)$/.test(it.backgroundColor);
    const scrolls = element => style(element).overflowY == 'auto' && element.scrollHeight > element.clientHeight + 1;
    const name = element => element.dataset.action ?? element.dataset.button ?? element.getAttribute('class') ?? element.localName;
    const faults = new Set();

    const magnification = element => lineage(element).reduce((factor, it) => {
        const { a, b, c, d } = new DOMMatrix(style(it).transform);
        const scale = style(it).scale == 'none' ? 1 : Math.min(...style(it).scale.split(' ').map(Math.abs));
        return factor * Math.sqrt(Math.abs(a * d - b * c)) * scale;
    }, element.currentCSSZoom);
    const weigh = (element, { fontSize }, words) => {
        const px = parseFloat(fontSize) * magnification(element);
        if (px < LEAST_PX) faults.add(`small: ${words} is ${px.toFixed(1)} px`);
    };
    const lines = text => {
        const range = new Range();
        range.selectNodeContents(text);
        return [...range.getClientRects()].filter(box => box.width > 1)
            .map(({ x, y, width, height }) => new DOMRect(x, y + height * LEADING, width, height * (1 - 2 * LEADING)));
    };
    const holds = (outer, inner) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1
        && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
    const ownText = element => [...element.childNodes].filter(node => node.nodeType == Node.TEXT_NODE && node.data.trim());
    const paints = (element, x, y) => element instanceof SVGGeometryElement || element.matches('canvas')
        || hasFill(style(element))
        || ['::before', '::after'].map(part => getComputedStyle(element, part)).some(it => it.content != 'none' && hasFill(it))
        || ownText(element).flatMap(lines).some(line => holds(line, new DOMRect(x, y)));

    const everything = roots.flatMap(root => [...root.querySelectorAll(':not(style, svg, svg *, textarea)')]).filter(isSeen);
    const scrolled = new Map(everything.concat(roots).filter(scrolls).map(box => [box, box.scrollTop]));

    for (const box of scrolled.keys()) {
        const hasCue = [box, ...box.children].map(it => getComputedStyle(it, '::after'))
            .some(it => it.content != 'none' && it.position == 'sticky');
        box.scrollTop = 0;
        const fold = box.getBoundingClientRect().bottom;
        const hidden = [...box.querySelectorAll('button')].find(it => it.getBoundingClientRect().bottom > fold + 1);
        if (!hasCue) faults.add(`below the fold with no sign: ${name(hidden ?? box)}`);
        else if (!mayScroll && box.matches('.scroll')) faults.add(`scrolls by ${box.scrollHeight - box.clientHeight} px`);
    }

    // Hit tests find what is drawn on top only if all of it takes the pointer.
    const solid = document.head.appendChild(document.createElement('style'));
    solid.textContent = `* { pointer-events: auto !important } svg * { pointer-events: visiblePainted !important }
        ::before, ::after, .ghost, .cursor { pointer-events: none !important }
        :is(.medal, [data-button], #hints)::after { pointer-events: auto !important }`;
    for (const element of everything) {
        for (const part of ['::before', '::after'].map(part => getComputedStyle(element, part))) {
            if (/^".+"/.test(part.content)) weigh(element, part, part.content);
        }
        for (const text of ownText(element)) {
            const words = `“${text.data.trim().slice(0, 24)}”`, parents = lineage(element);
            weigh(element, style(element), words);
            const scroller = parents.find(it => scrolled.has(it));
            // The nearest box that is drawn around it, such as its button.
            const plate = parents.find(it => hasFill(style(it)) || parseFloat(style(it).borderLeftWidth));
            for (const index of lines(text).keys()) {
                if (scroller) scroller.scrollTop += lines(text)[index].y - scroller.getBoundingClientRect().y - scroller.clientHeight / 2;
                const line = lines(text)[index];
                const clips = parents.filter(it => style(it).overflowX != 'visible');
                if (clips.some(it => !holds(it.getBoundingClientRect(), line))) faults.add(`cut: ${words}`);
                else if (plate && !holds(plate.getBoundingClientRect(), line)) faults.add(`spilt: ${words} from ${name(plate)}`);
                for (const x of [line.left + 2, line.x + line.width / 2, line.right - 2]) {
                    const y = line.y + line.height / 2, stack = document.elementsFromPoint(x, y);
                    const above = stack.slice(0, Math.max(0, stack.findIndex(it => it.contains(element))));
                    const lid = above.find(it => isSeen(it) && paints(it, x, y) && !(it.closest(TRAY) && element.closest(FLOOR)));
                    if (lid) faults.add(`covered: ${words} by ${name(lid.closest('[class], [id], [data-button]'))}`);
                }
            }
        }
    }
    solid.remove();
    scrolled.forEach((top, box) => box.scrollTop = top);
    return [...faults];
}
